// One test file, so that the page's suites share one browser.
import './herbert/debugger.js';
import './herbert/keeping.js';
import './herbert/levels.js';
import './herbert/phone.js';
import './herbert/play.js';
import './herbert/search.js';
