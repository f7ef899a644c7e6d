import { css } from "lit";

/** With `fit`, the element fills a box of a set height, and the board takes what is left of it. */
export const fitStyles = css`
  :host([fit]) {
    max-width: none;
    height: 100%;
    margin: 0;
    container: automation-grid / size;
  }
  @container automation-grid (width > 0) {
    .frame {
      display: flex;
      flex-direction: column;
      height: 100%;
      padding: 3px;
      overflow: auto;
    }
    .stage {
      flex: 1 0 120px;
      container-type: size;
      --automation-grid-max-height: 100cqh;
    }
    /* Room for a longer message, so that the board holds still under the pointer. */
    .messages {
      flex: none;
      min-height: min(108px, 16cqh);
    }
  }
  @container automation-grid (height < 520px) {
    .head,
    .messages [part] {
      font-size: 13px;
      line-height: 1.25;
    }
    .head [part="label"] {
      font-size: inherit;
    }
    .head p:last-child {
      margin-bottom: 4px;
    }
    .messages [part="status"] {
      margin-top: 4px;
      padding: 4px 8px;
    }
    .timeline,
    .buttons {
      margin-top: 0;
    }
  }
  @container automation-grid (height < 400px) or ((height < 620px) and (aspect-ratio <= 1.2)) {
    .frame [part="legend"],
    .readout {
      display: none;
    }
  }
  /* In a wide box the words and the controls stand beside the board. */
  @container automation-grid (aspect-ratio > 1.2) and (width > 420px) {
    .frame {
      display: grid;
      grid-template: repeat(5, auto) 1fr / 1fr clamp(256px, 42cqw, 480px);
      column-gap: 12px;
    }
    .stage {
      position: sticky;
      top: 0;
      grid-area: 1 / 1 / -1;
      height: calc(100cqh - 6px);
    }
  }
`;
