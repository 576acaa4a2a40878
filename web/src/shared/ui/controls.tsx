import type { ComponentChildren } from "preact";
import { useId } from "preact/hooks";
import { Icon, type IconName } from "../art";
import { useRequest } from "./useRequest";

interface ButtonProps {
  look?: "primary" | "danger" | "small";
  icon?: IconName;
  pressed?: boolean;
  disabled?: boolean;
  busy?: boolean;
  /** Without one, the button submits its form. */
  onClick?(): unknown;
  children: ComponentChildren;
}

export function Button({ look, icon, pressed, disabled, busy, onClick, children }: ButtonProps) {
  return (
    <button
      type={onClick ? "button" : "submit"}
      class={`button ${look ?? ""}`}
      aria-pressed={pressed}
      aria-busy={busy}
      disabled={disabled}
      onClick={onClick}
    >
      {icon && <Icon name={icon} />}
      {children}
    </button>
  );
}

export function IconButton(props: { icon: IconName; label: string; class?: string; onClick(): unknown }) {
  const { icon, label, onClick } = props;
  return (
    <button
      type="button"
      class={`icon-button ${props.class ?? ""}`}
      aria-label={label}
      title={label}
      onClick={onClick}
    >
      <Icon name={icon} />
    </button>
  );
}

export function Form(props: { class?: string; onSubmit(): unknown; children: ComponentChildren }) {
  const { busy, run } = useRequest();
  function submit(event: Event) {
    event.preventDefault();
    void run(props.onSubmit);
  }
  return (
    <form class={props.class ?? "inline-form"} aria-busy={busy} onSubmit={submit}>
      {props.children}
    </form>
  );
}

interface FieldProps {
  label: string;
  value: string;
  /** A code is typed letter for letter, so the keyboard must not correct it. */
  code?: boolean;
  optional?: boolean;
  onInput(value: string): void;
}

export function Field({ label, value, code, optional, onInput }: FieldProps) {
  return (
    <label class="field">
      <span>{label}</span>
      <input
        type="text"
        dir="auto"
        required={!optional}
        value={value}
        autocomplete={code ? "off" : "nickname"}
        autocapitalize={code ? "none" : "words"}
        spellcheck={false}
        onInput={(event) => onInput(event.currentTarget.value)}
      />
    </label>
  );
}

interface SelectProps<T> {
  label: string;
  value: T;
  choices: (readonly [value: T, label: string])[];
  onChange(value: T): unknown;
}

export function Select<T>({ label, value, choices, onChange }: SelectProps<T>) {
  const id = useId();
  function change(index: number) {
    const choice = choices[index];
    if (choice) onChange(choice[0]);
  }
  return (
    <div class="select">
      <label for={id}>{label}</label>
      <select
        id={id}
        value={choices.findIndex(([choice]) => choice === value)}
        onChange={(event) => change(event.currentTarget.selectedIndex)}
      >
        {choices.map(([, text], index) => (
          <option key={index} value={index}>
            {text}
          </option>
        ))}
      </select>
    </div>
  );
}

export function Switch(props: { label: string; hint?: string; on: boolean; onChange(on: boolean): unknown }) {
  const { label, hint, on, onChange } = props;
  return (
    <button type="button" class="switch" role="switch" aria-checked={on} onClick={() => onChange(!on)}>
      <span>
        {label} {hint && <small>{hint}</small>}
      </span>
    </button>
  );
}
