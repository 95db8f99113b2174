import '@fontsource-variable/inter';
import '@fontsource-variable/jetbrains-mono';
import '../shell/theme.css';
import '../shell/controls.css';
import './page.css';
import { Moon, Sun } from 'lucide-preact';
import { render, type ComponentType, type JSX } from 'preact';
import { useErrorBoundary } from 'preact/hooks';
import { Notices } from '../shell/banners.js';
import { Button, instead } from '../shell/controls.js';
import { opener, Overlay } from '../shell/dialog.js';
import { keepFocus } from '../shell/focus.js';
import { describeError } from '../shell/notices.js';
import { isDark, toggleTheme } from '../shell/theme.js';
import { RecentlyDeleted } from './versions.js';

const links = { herbert: 'Herbert', bulls: 'Bulls and Cows', island: 'Island' };

const { page } = document.body.dataset;
const home = page === 'home' ? './' : '../';

function Header(): JSX.Element {
  return (
    <header class="site-header">
      {/* The address's fragment belongs to share links. */}
      <a class="skip" href="#main" onClick={instead(() => document.querySelector('main')?.focus())}>
        Skip to content
      </a>
      <a class="brand" href={home}>
        <img src={`${home}icon.svg`} alt="" width="22" height="22" />
        Kit
      </a>
      <nav aria-label="Playground">
        {Object.entries(links).map(([name, title]) => (
          <a key={name} href={`${home}${name}/`} aria-current={name === page ? 'page' : undefined}>
            {title}
          </a>
        ))}
      </nav>
      <Button
        icon={isDark.value ? Sun : Moon}
        label={`Switch to the ${isDark.value ? 'light' : 'dark'} theme`}
        class="plain"
        onClick={toggleTheme}
      />
    </header>
  );
}

function Footer(): JSX.Element {
  return (
    <footer class="site-footer row">
      {page !== 'home' && <a href={`${home}#progress`}>Export or import</a>}
      <Button class="link" onClick={opener(<RecentlyDeleted />)}>
        Recently deleted
      </Button>
      <a href={`${home}third-party-notices.txt`}>Licences</a>
    </footer>
  );
}

// The address's fragment belongs to share links.

function Guarded({ Content }: { readonly Content: ComponentType }): JSX.Element {
  const error: unknown = useErrorBoundary((caught) => {
    reportError(caught);
  })[0];
  if (error === undefined) return <Content />;
  return (
    <div class="notice" role="alert">
      <p>This page stopped: {describeError(error)} Your saved progress is untouched.</p>
      <Button onClick={location.reload.bind(location)}>Reload</Button>
    </div>
  );
}

/** Draws a page inside the site's frame. */
export function mountPage(Content: ComponentType): void {
  keepFocus();
  const frame = document.body.appendChild(document.createElement('div'));
  render(
    <>
      <Header />
      <main id="main" tabIndex={-1}>
        <Notices />
        <Guarded Content={Content} />
        <Overlay />
      </main>
      <Footer />
    </>,
    frame,
  );
}
