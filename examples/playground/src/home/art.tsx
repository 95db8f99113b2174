// The index's three pictures. They are decoration, so screen readers skip them.
import type { ComponentChildren, JSX } from 'preact';

function Picture({ children }: { readonly children: ComponentChildren }): JSX.Element {
  return (
    <svg class="art" viewBox="0 0 320 190" aria-hidden="true">
      {children}
    </svg>
  );
}

export function HerbertArt(): JSX.Element {
  const stairs = [0, 1, 2, 3].map((stair) => ({ x: 70 + 60 * stair, y: 140 - 30 * stair }));
  return (
    <Picture>
      <pattern id="floor" x="-5" y="5" width="30" height="30" patternUnits="userSpaceOnUse">
        <circle cx="15" cy="15" r="1.5" fill="var(--accent)" opacity="0.35" />
      </pattern>
      <rect width="320" height="190" fill="url(#floor)" />
      <path
        d="M10 170v-30h60v-30h60v-30h30"
        fill="none"
        stroke="var(--accent)"
        stroke-width="4"
        stroke-linejoin="round"
      />
      {stairs.map(({ x, y }, stair) => (
        <circle
          key={x}
          cx={x}
          cy={y}
          r="9"
          fill={stair < 2 ? 'var(--accent)' : '#fff'}
          stroke="var(--accent)"
          stroke-width="2"
        />
      ))}
      <path d="m146 66 30 14-30 14 6-14z" fill="var(--text)" />
      <text x="296" y="160" text-anchor="end" font-size="18" fill="var(--text)">
        a:srssla
      </text>
    </Picture>
  );
}

export function BullsArt(): JSX.Element {
  const turns = [
    { digits: [0, 1, 2, 3], pegs: ['cow', 'cow'] },
    { digits: [4, 2, 1, 5], pegs: ['bull', 'bull', 'cow'] },
    { digits: [4, 2, 7, 1], pegs: ['bull', 'bull', 'bull', 'bull'] },
  ];
  return (
    <Picture>
      {turns.map(({ digits, pegs }, turn) => (
        <g key={turn} transform={`translate(28 ${27 + 48 * turn})`}>
          {digits.map((digit, place) => (
            <g key={digit} transform={`translate(${44 * place})`}>
              <rect
                width="38"
                height="40"
                rx="9"
                fill={turn === 2 ? 'var(--accent)' : 'var(--panel)'}
              />
              <text
                x="19"
                y="28"
                text-anchor="middle"
                font-size="22"
                fill={turn === 2 ? 'var(--on-accent)' : 'var(--text)'}
              >
                {digit}
              </text>
            </g>
          ))}
          {pegs.map((peg, place) => (
            <circle
              key={place}
              cx={196 + 21 * place}
              cy="20"
              r="7"
              fill={peg === 'bull' ? 'var(--accent)' : 'none'}
              stroke="var(--accent)"
              stroke-width="2"
            />
          ))}
        </g>
      ))}
    </Picture>
  );
}

export function IslandArt(): JSX.Element {
  const animals = [
    ['🐺', 74, 92],
    ['🐇', 122, 66],
    ['🦌', 112, 132],
    ['🦆', 176, 106],
    ['🐻', 232, 84],
    ['🐐', 238, 136],
  ] as const;
  return (
    <Picture>
      <path
        d="M30 100C24 52 84 22 140 28s70 2 112 16 52 62 30 94-76 26-126 28S36 150 30 100"
        fill="var(--accent)"
        opacity="0.3"
      />
      <path
        d="M178 31c-24 36 18 46-4 74s8 38-4 60"
        fill="none"
        stroke="#6ab4ea"
        stroke-width="11"
      />
      {animals.map(([emoji, x, y]) => (
        <text key={emoji} x={x} y={y} text-anchor="middle" font-size="28">
          {emoji}
        </text>
      ))}
    </Picture>
  );
}
