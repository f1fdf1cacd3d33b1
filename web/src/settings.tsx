import type { JSX } from "preact";
import { LANGUAGES, language, preferences } from "./preferences.ts";
import { showAddress } from "./route.ts";
import { forgetEverything } from "./store.ts";
import { Dialog, GuardedButton } from "./ui/dialog.tsx";
import { Count, Fold, Select, storedFields } from "./ui/fields.tsx";
import { say, sayIn } from "./words.ts";

const AN_HOUR = 3600;

async function forget(): Promise<void> {
  await forgetEverything();
  // The address may hold a puzzle.
  showAddress("print");
  location.reload();
}

export function SettingsDialog({ onClose }: { onClose(): void }): JSX.Element {
  const field = storedFields(preferences);
  return (
    <Dialog title={say("web-settings")} onClose={onClose}>
      <Select
        label={say("web-language")}
        options={LANGUAGES}
        nameOf={(code) => sayIn(code, "web-language-name") ?? code}
        {...field("language")}
        value={language.value}
      />
      <Count
        label={say("web-time-limit")}
        least={1}
        most={AN_HOUR}
        {...field("timeLimitSeconds")}
      />
      <p>{say("web-private")}</p>
      <div>
        <GuardedButton
          label={say("web-forget")}
          warning={say("web-forget-question")}
          onConfirm={() => void forget()}
        />
      </div>
      <Fold label={say("web-licences")}>
        <pre class="wide" lang="en">
          {LICENCES}
        </pre>
      </Fold>
    </Dialog>
  );
}
