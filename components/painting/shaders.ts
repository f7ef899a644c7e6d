import { ALIVE, RING, SLOT, STATE_BITS, STATES, WON } from "../../src/scene/looks.ts";

/** Marks a shader, so that the build can strip its comments and spaces. */
const glsl = String.raw;

/** In the order of their locations. */
export const ATTRIBUTES = ["alive", "marker", "radius"];

// `board` is the scene's columns and rows, then the canvas's width and height.
// `block` is the cells along an instance's side, the instances in a row, and a sprite's size.
const SHARED = glsl`#version 300 es
precision highp float;
precision highp int;
uniform ivec4 board;
uniform ivec3 block;
uniform sampler2D atlas;
`;

export const VERTEX = glsl`${SHARED}
in float alive, marker, radius;
uniform float sweep, ripple;
flat out int look, living;
flat out vec4 glow;
void main() {
  ivec2 place = ivec2(gl_InstanceID % block.y, gl_InstanceID / block.y);
  ivec2 cell = (place + ivec2(gl_VertexID & 1, gl_VertexID >> 1)) * block.x;
  // The cell's first pixel, as in the geometry that hit-testing uses.
  ivec2 corner = (cell * board.zw + board.xy - 1) / board.xy;
  gl_Position = vec4((vec2(corner) / vec2(board.zw) - .5) * vec2(2, -2), 0, 1);
  look = int(alive + marker);
  living = radius <= sweep ? ${WON} : ${ALIVE};
  glow.rgb = texelFetch(atlas, ivec2(${STATES} * block.z, 0), 0).rgb;
  glow.a = ${RING.tint} * max(0., 1. - abs(radius - ripple) / ${RING.width});
}`;

export const FRAGMENT = glsl`${SHARED}
uniform highp usampler2D looks;
flat in int look, living;
flat in vec4 glow;
out vec4 colour;
// Software WebGL divides integers several times slower than this.
ivec2 over(ivec2 a, ivec2 b) {
  return ivec2((vec2(a) + .5) / vec2(b));
}
void main() {
  ivec2 scaled = ivec2(gl_FragCoord.x, float(board.w) - gl_FragCoord.y) * board.xy;
  ivec2 cell = over(scaled, board.zw);
  ivec2 within = min(over(scaled - cell * board.zw, board.xy), block.z - 1);
  int own = look;
  // An instance that covers many cells reads their looks from a texture.
  if (block.x > 1) own = int(texelFetch(looks, cell, 0).r);
  int state = own & ${STATE_BITS};
  ivec2 sprite = ivec2(state == ${ALIVE} ? living : state, own >> ${Math.log2(SLOT)}) * block.z;
  colour = texelFetch(atlas, sprite + within, 0);
  colour.rgb *= colour.a;
  colour = mix(colour, vec4(glow.rgb, 1), glow.a);
}`;
