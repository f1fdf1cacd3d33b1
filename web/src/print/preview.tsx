// The real pages, one at a time.

import type { JSX } from "preact";
import { Button } from "../ui/button.tsx";
import { usePicture } from "../ui/hooks.ts";
import { say } from "../words.ts";

interface PreviewProps {
  svg: string | undefined;
  /** From 0. */
  page: number;
  /** It is known once the PDF is made. */
  pages: number | undefined;
  /** Whether the page is from earlier choices. */
  isStale: boolean;
  onTurn(page: number): void;
}

export function Preview({ svg, page, pages, isStale, onTurn }: PreviewProps): JSX.Element {
  // As a picture, a page can run nothing, whatever names are on it.
  const picture = usePicture(svg, "image/svg+xml");
  const name = say("web-page", { page: page + 1 });
  return (
    <section class="preview" aria-label={say("web-preview")} aria-busy={isStale}>
      <div class="paper">{picture ? <img src={picture} alt={name} /> : <div class="blank" />}</div>
      <div class="pager">
        <Button
          label={say("web-previous-page")}
          icon="back"
          look="bare"
          isIdle={page === 0}
          onPress={() => onTurn(page - 1)}
        />
        <span role="status">
          {pages === undefined ? name : say("web-page-of", { page: page + 1, total: pages })}
        </span>
        <Button
          label={say("web-next-page")}
          icon="next"
          look="bare"
          isIdle={page + 1 >= (pages ?? 0)}
          onPress={() => onTurn(page + 1)}
        />
      </div>
    </section>
  );
}
