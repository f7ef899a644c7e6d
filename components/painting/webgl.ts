import { createBufferFromTypedArray, createProgram } from "twgl.js";
import { type Atlas, lookupsOf } from "../../src/scene/sprites.ts";
import { type Blocks, type Frame, MOST_INSTANCES } from "./frame.ts";
import { ATTRIBUTES, FRAGMENT, TEXTURES, VERTEX } from "./shaders.ts";

/**
 * Getting a context takes longer than all the rest of a first picture, which the fallback paints
 * just the same. So it waits this long, and is still done before a reader can act on what they see.
 */
const CONNECT_AFTER_MS = 200;

/** The page's one context. Undefined until a board first paints; null while there is none. */
let shared: Gpu | null | undefined;

/** Draws a frame and copies it to a board's own canvas. False if WebGL cannot. */
export function paintWithWebGl(target: CanvasRenderingContext2D, frame: Frame): boolean {
  if (shared === undefined) {
    shared = null;
    setTimeout(() => shared = connect(), CONNECT_AFTER_MS);
  }
  return !!shared?.paint(target, frame);
}

function connect(): Gpu | null {
  const canvas = document.createElement("canvas");
  const gl = canvas.getContext("webgl2", { antialias: false, depth: false });
  if (!gl || isEmulated(gl)) return null;
  const prepare = () => {
    const program = createProgram(gl, [VERTEX, FRAGMENT], ATTRIBUTES);
    return program ? new Gpu(gl, program) : null;
  };
  canvas.addEventListener("webglcontextlost", (event) => event.preventDefault());
  canvas.addEventListener("webglcontextrestored", () => shared = prepare());
  return prepare();
}

/**
 * Where WebGL runs on the processor, the fallback is several times quicker. Chrome does not count
 * that as a `failIfMajorPerformanceCaveat`, so the driver's name is read.
 */
function isEmulated(gl: WebGL2RenderingContext): boolean {
  const info = gl.getExtension("WEBGL_debug_renderer_info");
  const driver = gl.getParameter(info?.UNMASKED_RENDERER_WEBGL ?? gl.RENDERER);
  return /swiftshader|llvmpipe|basic render/i.test(driver);
}

/** A context with its program, buffers and textures. A restored context gets a new one. */
class Gpu {
  readonly #gl: WebGL2RenderingContext;
  readonly #program: WebGLProgram;
  readonly #longestSide: number;
  readonly #buffers: WebGLBuffer[];
  readonly #locations: Record<string, WebGLUniformLocation | null> = {};
  /** What is uploaded already. */
  #blocks?: Blocks;
  #atlas?: Atlas;
  #projection = "";

  constructor(gl: WebGL2RenderingContext, program: WebGLProgram) {
    this.#gl = gl;
    this.#program = program;
    this.#longestSide = gl.getParameter(gl.MAX_TEXTURE_SIZE);
    gl.useProgram(program);
    gl.pixelStorei(gl.UNPACK_ALIGNMENT, 1);
    this.#buffers = [gl.UNSIGNED_SHORT, gl.FLOAT].map((type, location) => {
      const buffer = createBufferFromTypedArray(gl, new Float32Array(MOST_INSTANCES));
      gl.enableVertexAttribArray(location);
      gl.vertexAttribPointer(location, 1, type, false, 0, 0);
      gl.vertexAttribDivisor(location, 1);
      return buffer;
    });
    TEXTURES.forEach((name, unit) => {
      gl.activeTexture(gl.TEXTURE0 + unit);
      gl.bindTexture(gl.TEXTURE_2D, gl.createTexture());
      gl.texParameteri(gl.TEXTURE_2D, gl.TEXTURE_MIN_FILTER, gl.NEAREST);
      gl.texParameteri(gl.TEXTURE_2D, gl.TEXTURE_MAG_FILTER, gl.NEAREST);
      gl.uniform1i(this.#uniform(name), unit);
    });
    // The shader names this texture even when it does not read it.
    this.#upload("looks", gl.R16UI, gl.RED_INTEGER, 1, new Uint16Array(1));
  }

  paint(target: CanvasRenderingContext2D, frame: Frame): boolean {
    const gl = this.#gl;
    const { canvas } = gl;
    const { scene: { projection, looks }, blocks, atlas } = frame;
    const { width, height } = projection;
    const longest = Math.max(width, height, blocks.columns, blocks.rows) + 1;
    if (Math.max(longest, atlas.pixels.length / atlas.size) > this.#longestSide) return false;
    // Resizing is slow, so the shared canvas only grows.
    if (canvas.width < width) canvas.width = width;
    if (canvas.height < height) canvas.height = height;
    // A lost context has no drawing buffer at all.
    if (gl.drawingBufferWidth < canvas.width || gl.drawingBufferHeight < canvas.height) {
      return false;
    }

    this.#uploadCells(frame);
    this.#uploadLookups(frame, longest);
    gl.viewport(0, 0, width, height);
    gl.uniform4i(this.#uniform("board"), blocks.columns, blocks.rows, width, height);
    gl.uniform4i(this.#uniform("block"), blocks.side, blocks.across, atlas.size, looks.length);
    gl.uniform1f(this.#uniform("sweep"), frame.sweep);
    gl.uniform1f(this.#uniform("ripple"), frame.ripple);
    gl.uniform3fv(this.#uniform("glow"), frame.glow);
    gl.drawArraysInstanced(gl.TRIANGLE_STRIP, 0, 4, blocks.distances.length);
    target.clearRect(0, 0, width, height);
    target.drawImage(canvas, 0, height - canvas.height);
    return !gl.isContextLost();
  }

  #uploadCells({ scene: { indexes }, blocks, atlas }: Frame): void {
    const gl = this.#gl;
    if (blocks.side === 1) this.#write("look", indexes);
    else this.#upload("looks", gl.R16UI, gl.RED_INTEGER, blocks.columns, indexes);
    if (blocks !== this.#blocks) this.#write("radius", blocks.distances);
    if (atlas !== this.#atlas) {
      this.#upload("atlas", gl.RGBA, gl.RGBA, atlas.size, new Uint8Array(atlas.pixels.buffer));
    }
    this.#blocks = blocks;
    this.#atlas = atlas;
  }

  #uploadLookups({ scene: { projection }, atlas }: Frame, length: number): void {
    const key = JSON.stringify(projection);
    if (key === this.#projection) return;
    this.#projection = key;
    const texels = new Uint16Array(2 * length * 4);
    lookupsOf(projection, atlas.size).forEach(({ square, within, edges }, row) => {
      [square, within, edges].forEach((values, part) => {
        values.forEach((value, i) => texels[(row * length + i) * 4 + part] = value);
      });
    });
    this.#upload("lookups", this.#gl.RGBA16UI, this.#gl.RGBA_INTEGER, length, texels);
  }

  #write(attribute: string, values: Uint16Array | Float32Array): void {
    const gl = this.#gl;
    gl.bindBuffer(gl.ARRAY_BUFFER, this.#buffers[ATTRIBUTES.indexOf(attribute)]);
    gl.bufferSubData(gl.ARRAY_BUFFER, 0, values);
  }

  #upload(
    texture: string,
    stored: GLenum,
    format: GLenum,
    width: number,
    values: Uint8Array | Uint16Array,
  ): void {
    const gl = this.#gl;
    const type = values instanceof Uint8Array ? gl.UNSIGNED_BYTE : gl.UNSIGNED_SHORT;
    const height = values.length / width / (format === gl.RED_INTEGER ? 1 : 4);
    gl.activeTexture(gl.TEXTURE0 + TEXTURES.indexOf(texture));
    gl.texImage2D(gl.TEXTURE_2D, 0, stored, width, height, 0, format, type, values);
  }

  #uniform(name: string): WebGLUniformLocation | null {
    return this.#locations[name] ??= this.#gl.getUniformLocation(this.#program, name);
  }
}
