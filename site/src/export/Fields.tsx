import type { Signal } from "@preact/signals";

interface ChoiceProps {
  label: string;
  options: string[];
  /** -1 for none of them. */
  index: number;
  onChoose: (index: number) => void;
}

export function Choice({ label, options, index, onChoose }: ChoiceProps) {
  return (
    <label class="export-choice">
      {label}
      <select
        aria-label={label}
        value={index}
        onChange={({ currentTarget }) => onChoose(currentTarget.selectedIndex)}
      >
        {options.map((option, i) => (
          <option value={i}>{option}</option>
        ))}
        {index < 0 && <option value={-1}>Custom</option>}
      </select>
    </label>
  );
}

interface WholeProps {
  label: string;
  min: number | string;
  max: number;
  value: string;
  onType: (value: string) => void;
}

export function Whole({ label, onType, ...limits }: WholeProps) {
  return (
    <label>
      {label}
      <input
        type="number"
        required
        {...limits}
        onInput={({ currentTarget }) => onType(currentTarget.value)}
      />
    </label>
  );
}

export function Tick({ label, state }: { label: string; state: Signal<boolean> }) {
  return (
    <label class="export-tick">
      <input
        type="checkbox"
        checked={state.value}
        onChange={({ currentTarget }) => (state.value = currentTarget.checked)}
      />
      {label}
    </label>
  );
}
