import type { LucideIcon } from 'lucide-preact';
import type { JSX } from 'preact';

interface IconButtonProps {
  readonly icon: LucideIcon;
  readonly label: string;
  /** Its shortcut, for the tooltip. */
  readonly keys?: string;
  /** It keeps the focus even so, since a button often disables itself. */
  readonly disabled?: boolean;
  /** Whether a double tap acts twice. */
  readonly repeats?: boolean;
  readonly onClick: () => void;
}

export function IconButton(props: IconButtonProps): JSX.Element {
  const { icon: Icon, label, keys, disabled, repeats, onClick } = props;
  return (
    <button
      type="button"
      class="icon"
      aria-label={label}
      title={keys ? `${label} (${keys})` : label}
      aria-disabled={disabled}
      data-repeat={repeats}
      onClick={disabled ? undefined : onClick}
    >
      <Icon />
    </button>
  );
}
