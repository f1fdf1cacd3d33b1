// The frame of the page: its head, its four screens, and what it says about keeping work.

import type { JSX } from "preact";
import { useEffect, useLayoutEffect, useState } from "preact/hooks";
import { FleetMark } from "./board/fleet-list.tsx";
import { CheckScreen } from "./check/screen.tsx";
import { PlayScreen } from "./play/screen.tsx";
import { language } from "./preferences.ts";
import { PrintScreen } from "./print/screen.tsx";
import { route, SCREENS, type Screen } from "./route.ts";
import { SettingsDialog } from "./settings.tsx";
import { SolveScreen } from "./solve/screen.tsx";
import { storeTrouble } from "./store.ts";
import { Button } from "./ui/button.tsx";
import { Icon } from "./ui/icon.tsx";
import { say } from "./words.ts";

const COMPONENTS: Record<Screen, () => JSX.Element> = {
  print: PrintScreen,
  check: CheckScreen,
  solve: SolveScreen,
  play: PlayScreen,
};

export function App(): JSX.Element {
  const { screen } = route.value;
  const [showsSettings, setShowsSettings] = useState(false);
  const title = `${say(`web-${screen}`)} · ${say("page-title")}`;
  const code = language.value;
  useEffect(() => {
    document.title = title;
    document.documentElement.lang = code;
  }, [title, code]);

  useLayoutEffect(() => {
    scrollTo(0, 0);
  }, [screen]);

  const Shown = COMPONENTS[screen];
  const trouble = storeTrouble.value;
  return (
    <>
      <header>
        <h1>
          <FleetMark />
          {say("page-title")}
        </h1>
        <nav aria-label={say("web-jobs")}>
          {SCREENS.map((name) => (
            <a key={name} href={`#${name}`} aria-current={name === screen ? "page" : undefined}>
              <Icon name={name} />
              {say(`web-${name}`)}
            </a>
          ))}
        </nav>
        <div class="to-settings">
          <span aria-hidden="true">{code.toUpperCase()}</span>
          <Button
            label={say("web-settings")}
            icon="settings"
            look="bare"
            onPress={() => setShowsSettings(true)}
          />
        </div>
      </header>
      <main class={screen} aria-label={say(`web-${screen}`)}>
        {trouble && (
          <p class="notice doubt" role="alert">
            {say(trouble === "newer" ? "web-newer-store" : "web-not-saved")}
          </p>
        )}
        <Shown />
      </main>
      {showsSettings && <SettingsDialog onClose={() => setShowsSettings(false)} />}
    </>
  );
}
