// One test file, so that the page's suites share one browser.
import './island/experiments.js';
import './island/phone.js';
import './island/play.js';
import './island/settings.js';
import './island/species.js';
import './island/stop.js';
import './island/storage.js';
