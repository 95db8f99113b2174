import { mountPage } from '../shell/page.js';

mountPage(() => <h1>bulls</h1>);
