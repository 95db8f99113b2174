import { Grass, Sheep, Wolf } from '@kit/example-island/lessons/wolf-sheep/species.js';
import { serveIsland } from '@kit/island-sim';

serveIsland(self, { species: [Grass, Sheep, Wolf] });
