import { ALIVE, RING, SLOT, STATE_BITS, WON } from "../../src/scene/looks.ts";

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
// The first pixel of a cell, as in the geometry that hit-testing uses.
ivec2 edgeOf(ivec2 cell) {
  return (cell * board.zw + board.xy - 1) / board.xy;
}
`;

export const VERTEX = glsl`${SHARED}
in float alive, marker, radius;
uniform float sweep, ripple;
flat out int look, living;
flat out float glow;
void main() {
  ivec2 place = ivec2(gl_InstanceID % block.y, gl_InstanceID / block.y);
  ivec2 corner = edgeOf((place + ivec2(gl_VertexID & 1, gl_VertexID >> 1)) * block.x);
  gl_Position = vec4((vec2(corner) / vec2(board.zw) - .5) * vec2(2, -2), 0, 1);
  look = int(alive + marker);
  living = radius <= sweep ? ${WON} : ${ALIVE};
  glow = ${RING.tint} * max(0., 1. - abs(radius - ripple) / ${RING.width});
}`;

export const FRAGMENT = glsl`${SHARED}
uniform sampler2D atlas;
uniform highp usampler2D looks;
flat in int look, living;
flat in float glow;
out vec4 colour;
void main() {
  ivec2 pixel = ivec2(gl_FragCoord.x, float(board.w) - gl_FragCoord.y);
  ivec2 cell = pixel * board.xy / board.zw;
  // An instance that covers many cells reads their looks from a texture.
  int own = block.x > 1 ? int(texelFetch(looks, cell, 0).r) : look;
  int state = own & ${STATE_BITS};
  ivec2 sprite = ivec2(state == ${ALIVE} ? living : state, own / ${SLOT}) * block.z;
  colour = texelFetch(atlas, sprite + pixel - edgeOf(cell), 0);
  if (glow > 0.) {
    colour = mix(colour, texelFetch(atlas, ivec2(textureSize(atlas, 0).x - 1, 0), 0), glow);
  }
}`;
