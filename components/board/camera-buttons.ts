import { html, nothing } from "lit";
import type { Cell } from "../../src/cells/grid.ts";
import type { Say } from "../shared/words.ts";
import type { Camera } from "./camera.ts";
import { button } from "./controls.ts";
import type { BOARD_WORDS } from "./words.ts";

const ZOOM_OUT = "M15 15l4.5 4.5M8 10.5h5M10.5 4.5a6 6 0 1 0 .01 0";

/** Zoom for anyone who has no pinch or wheel, keeping `cell` in view. */
export function zoomButtons(camera: Camera, say: Say<typeof BOARD_WORDS>, cell?: Cell) {
  const zoomIn = () => {
    camera.zoomBy(2);
    if (cell) camera.reveal(cell);
  };
  return [
    button(say("zoomOut"), () => camera.zoomBy(0.5), {
      part: "zoom-out",
      lineIcon: ZOOM_OUT,
      off: !camera.canZoomOut,
    }),
    button(say("zoomIn"), zoomIn, {
      part: "zoom-in",
      lineIcon: `${ZOOM_OUT}M10.5 8v5`,
      off: !camera.canZoomIn,
    }),
  ];
}

/** They come after the zoom buttons, which must not move while someone is pressing them. */
export function panButtons(camera: Camera, say: Say<typeof BOARD_WORDS>) {
  if (!camera.taken) return nothing;
  return html`
    <div class="row pan" dir="ltr">
      ${[
        button(say("panLeft"), () => camera.panBy(-0.4, 0), { icon: "M15 6v12l-7-6z" }),
        button(say("panUp"), () => camera.panBy(0, -0.4), { icon: "M6 15h12l-6-7z" }),
        button(say("panDown"), () => camera.panBy(0, 0.4), { icon: "M6 9h12l-6 7z" }),
        button(say("panRight"), () => camera.panBy(0.4, 0), { icon: "M9 6v12l7-6z" }),
      ]}
    </div>
  `;
}
