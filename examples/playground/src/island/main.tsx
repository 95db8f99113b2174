import { mountPage } from '../shell/page.js';

mountPage(() => <h1>island</h1>);
