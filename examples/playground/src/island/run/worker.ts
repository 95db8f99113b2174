import { serveIsland } from '@kit/island-sim';

serveIsland(self);
