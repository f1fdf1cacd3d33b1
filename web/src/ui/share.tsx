import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { linkTo } from "../route.ts";
import { say } from "../words.ts";
import { Button } from "./button.tsx";
import { Dialog } from "./dialog.tsx";

interface ShareProps {
  /** What follows the `#`. */
  fragment: string;
  remark?: string;
}

/** Copies a link, and shows it too, as a browser may refuse the clipboard. */
export function ShareButton({ fragment, remark }: ShareProps): JSX.Element {
  const [state, setState] = useState<"closed" | "shown" | "copied">("closed");
  const link = linkTo(fragment);
  const share = async (): Promise<void> => {
    setState("shown");
    try {
      await navigator.clipboard.writeText(link);
      setState((state) => (state === "shown" ? "copied" : state));
    } catch {
      // The link is there to be copied by hand.
    }
  };
  return (
    <>
      <Button label={say("web-copy-link")} icon="link" look="quiet" onPress={() => void share()} />
      {state !== "closed" && (
        <Dialog title={say("web-link")} onClose={() => setState("closed")}>
          <textarea
            aria-label={say("web-link")}
            readOnly
            rows={3}
            value={link}
            onFocus={(event) => event.currentTarget.select()}
          />
          <p role="status">{state === "copied" && say("web-link-copied")}</p>
          {remark && <p class="aside">{remark}</p>}
          {!location.protocol.startsWith("http") && <p class="aside">{say("web-link-local")}</p>}
        </Dialog>
      )}
    </>
  );
}
