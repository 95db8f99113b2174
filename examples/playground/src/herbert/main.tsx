import { mountPage } from '../shell/page.js';

mountPage(() => <h1>herbert</h1>);
