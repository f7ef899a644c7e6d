import { createBufferFromTypedArray, createProgram, drawBufferInfo } from "twgl.js";
import { MARKERS, STATE_BITS } from "../../src/scene/looks.ts";
import type { Blocks, Job } from "./job.ts";
import { ATTRIBUTES, FRAGMENT, VERTEX } from "./shaders.ts";

/** The page's one context, with its program. A restored context is a new `Gpu`. */
interface Gpu {
  gl: WebGL2RenderingContext;
  uniform(name: string): WebGLUniformLocation | null;
}

/** Undefined until a board first paints; null while there is no context to be had. */
let shared: Gpu | null | undefined;

function connect(): Gpu | null {
  const canvas = document.createElement("canvas");
  const gl = canvas.getContext("webgl2", {
    antialias: false,
    depth: false,
  });
  if (!gl) return null;
  canvas.addEventListener("webglcontextlost", (event) => event.preventDefault());
  canvas.addEventListener("webglcontextrestored", () => shared = prepare(gl));
  return prepare(gl);
}

function prepare(gl: WebGL2RenderingContext): Gpu | null {
  const program = createProgram(gl, [VERTEX, FRAGMENT], ATTRIBUTES);
  if (!program) return null;
  const locations: Record<string, WebGLUniformLocation | null> = {};
  const uniform = (name: string) => locations[name] ??= gl.getUniformLocation(program, name);
  gl.useProgram(program);
  gl.uniform1i(uniform("looks"), 1);
  gl.pixelStorei(gl.UNPACK_ALIGNMENT, 1);
  return { gl, uniform };
}

/** One board's buffers on the shared context. All of them can be made again from a `Job`. */
export class WebGlPainter {
  #gpu?: Gpu;
  #buffers: WebGLBuffer[] = [];
  #textures: WebGLTexture[] = [];
  #blocks?: Blocks;
  #atlas?: ImageData;
  #markers?: Uint8Array;

  /** Draws a frame and copies it to the board's own canvas. False if WebGL cannot. */
  paint(target: CanvasRenderingContext2D, job: Job): boolean {
    if (shared === undefined) shared = connect();
    if (!shared) return false;
    const { gl, uniform } = shared, { canvas } = gl, { width, height } = target.canvas;
    const { scene, blocks, atlas } = job;
    // Resizing is slow, so the shared canvas only grows.
    if (canvas.width < width) canvas.width = width;
    if (canvas.height < height) canvas.height = height;
    // A lost context has no drawing buffer at all.
    if (gl.drawingBufferWidth < canvas.width || gl.drawingBufferHeight < canvas.height) {
      return false;
    }

    if (this.#gpu !== shared || this.#blocks !== blocks) this.#allocate(shared, blocks);
    this.#upload(gl, job);
    gl.viewport(0, 0, width, height);
    gl.uniform4i(uniform("board"), scene.columns, scene.rows, width, height);
    gl.uniform3i(uniform("block"), blocks.side, blocks.across, atlas.height / MARKERS);
    gl.uniform1f(uniform("sweep"), job.sweep);
    gl.uniform1f(uniform("ripple"), job.ripple);
    drawBufferInfo(gl, { numElements: 4 }, gl.TRIANGLE_STRIP, 4, 0, blocks.distances.length);
    target.clearRect(0, 0, width, height);
    target.drawImage(canvas, 0, height - canvas.height);
    return !gl.isContextLost();
  }

  release(): void {
    const gl = this.#gpu?.gl;
    for (const buffer of this.#buffers.splice(0)) gl?.deleteBuffer(buffer);
    for (const texture of this.#textures.splice(0)) gl?.deleteTexture(texture);
    this.#gpu = this.#atlas = this.#markers = undefined;
  }

  #allocate(gpu: Gpu, blocks: Blocks): void {
    const { gl } = gpu, { distances } = blocks, blank = new Uint8Array(distances.length);
    // A context that was lost took its objects with it.
    if (this.#gpu !== gpu) this.#gpu = undefined;
    this.release();
    this.#gpu = gpu;
    this.#blocks = blocks;
    this.#buffers = [blank, blank, distances].map((data) => createBufferFromTypedArray(gl, data));
    this.#textures = [gl.createTexture(), gl.createTexture()];
  }

  #upload(gl: WebGL2RenderingContext, { scene, blocks, atlas }: Job): void {
    const { TEXTURE_2D, ARRAY_BUFFER, UNSIGNED_BYTE, RGBA } = gl, perCell = blocks.side === 1;
    const writes: (Uint8Array | undefined)[] = [];
    if (perCell) {
      const markers = scene.looks.map((look) => look & ~STATE_BITS);
      writes[0] = scene.looks.map((look) => look & STATE_BITS);
      if (!this.#markers?.every((old, i) => old === markers[i])) {
        writes[1] = this.#markers = markers;
      }
    }
    this.#buffers.forEach((buffer, i) => {
      gl.bindBuffer(ARRAY_BUFFER, buffer);
      if (writes[i]) gl.bufferSubData(ARRAY_BUFFER, 0, writes[i]);
      gl.enableVertexAttribArray(i);
      gl.vertexAttribPointer(i, 1, i < 2 ? UNSIGNED_BYTE : gl.FLOAT, false, 0, 0);
      gl.vertexAttribDivisor(i, 1);
    });

    const bind = (unit: number) => {
      gl.activeTexture(gl.TEXTURE0 + unit);
      gl.bindTexture(TEXTURE_2D, this.#textures[unit]);
      gl.texParameteri(TEXTURE_2D, gl.TEXTURE_MIN_FILTER, gl.NEAREST);
      gl.texParameteri(TEXTURE_2D, gl.TEXTURE_MAG_FILTER, gl.NEAREST);
    };
    bind(0);
    if (this.#atlas !== atlas) gl.texImage2D(TEXTURE_2D, 0, RGBA, RGBA, UNSIGNED_BYTE, atlas);
    this.#atlas = atlas;
    bind(1);
    const [columns, rows] = perCell ? [1, 1] : [scene.columns, scene.rows];
    gl.texImage2D(
      TEXTURE_2D,
      0,
      gl.R8UI,
      columns,
      rows,
      0,
      gl.RED_INTEGER,
      UNSIGNED_BYTE,
      scene.looks,
    );
  }
}
