import { computed, effect, signal } from "@preact/signals";

interface Preferences {
  theme?: "light" | "dark";
  spoilerFree?: boolean;
}

/** In `localStorage`, because the first paint needs them. */
const KEY = "puzzlescope/1/preferences";

function stored(): Preferences {
  try {
    return { ...JSON.parse(localStorage.getItem(KEY) ?? "{}") };
  } catch {
    return {};
  }
}

export const preferences = signal(stored());

/** With no argument, forgets them all. */
export function prefer(change?: Preferences) {
  preferences.value = change ? { ...preferences.value, ...change } : {};
  try {
    if (change) localStorage.setItem(KEY, JSON.stringify(preferences.value));
    else localStorage.removeItem(KEY);
  } catch {
    // With storage full or blocked, the choice lasts for this visit.
  }
}

const darkSystem = matchMedia("(prefers-color-scheme: dark)");
const systemIsDark = signal(darkSystem.matches);
darkSystem.addEventListener("change", ({ matches }) => (systemIsDark.value = matches));

export const theme = computed(
  () => preferences.value.theme ?? (systemIsDark.value ? "dark" : "light"),
);
export const spoilerFree = computed(() => Boolean(preferences.value.spoilerFree));

effect(() => {
  document.documentElement.dataset.theme = theme.value;
});
