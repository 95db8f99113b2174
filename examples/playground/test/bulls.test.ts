// One test file, so that the page's suites share one browser.
import './bulls/duel.js';
import './bulls/guesser.js';
import './bulls/phone.js';
import './bulls/play.js';
import './bulls/storage.js';
