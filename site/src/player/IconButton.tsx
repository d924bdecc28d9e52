const ICONS = {
  play: "M7 4.5v11l9-5.5z",
  pause: "M6 5h2v10H6zM12 5h2v10h-2z",
  back: "M12 5l-5 5 5 5",
  forward: "M8 5l5 5-5 5",
  up: "M5 12l5-5 5 5",
  down: "M5 8l5 5 5-5",
  previous: "M8 5l-5 5 5 5M14 7l3 3-3 3-3-3z",
  next: "M12 5l5 5-5 5M6 7l3 3-3 3-3-3z",
  plus: "M10 5v10M5 10h10",
  minus: "M5 10h10",
  fit: "M3 6.5V3h3.5M17 6.5V3h-3.5M3 13.5V17h3.5M17 13.5V17h-3.5M7.5 7.5h5v5h-5z",
  follow: "M10 2v4M10 14v4M2 10h4M14 10h4M10 4.5a5.5 5.5 0 1 0 .01 0",
  full: "M12 4h4v4M8 16H4v-4M16 4l-4.5 4.5M4 16l4.5-4.5",
  save: "M10 3v9M6 8.5l4 4 4-4M4 16h12",
  undo: "M7 4L3.5 7.5 7 11M4 7.5h8a4 4 0 0 1 0 8H9",
};

interface Props {
  icon: keyof typeof ICONS;
  label: string;
  /** Follows the label in the tooltip. */
  hint?: string;
  class?: string;
  pressed?: boolean;
  /** The button stays focusable, so the keyboard is not thrown out on reaching an end. */
  idle?: boolean;
  onClick: () => void;
}

export function IconButton({ icon, label, hint, pressed, idle, onClick, class: kind }: Props) {
  return (
    <button
      type="button"
      class={`player-icon ${kind ?? ""}`}
      aria-label={label}
      aria-pressed={pressed}
      aria-disabled={idle}
      title={hint ? `${label} (${hint})` : label}
      onClick={idle ? undefined : onClick}
    >
      <svg viewBox="0 0 20 20" aria-hidden="true">
        <path d={ICONS[icon]} />
      </svg>
    </button>
  );
}
