// The shapes that all in the room is made of, with its light baked into the colours of their points.
import {
  BoxGeometry,
  BufferAttribute,
  Color,
  CylinderGeometry,
  LatheGeometry,
  SphereGeometry,
  Vector2,
  Vector3,
  type BufferGeometry,
} from 'three';
import { mergeGeometries } from 'three/addons/utils/BufferGeometryUtils.js';
import { ROOM, type Place } from './floor-plan.ts';

export type Part = BufferGeometry;
type Ring = [radius: number, up: number, colour: string];

const TO_THE_LIGHT = new Vector3(-0.55, 0.8, 0.25).normalize();
export const [CHINA, DELFT, OAK, LEAF] = ['#e6e2d6', '#3a5a9c', '#7c5232', '#5a8450'];
export const TULIPS = ['#d4483a', '#e8b440', '#d4483a', '#e08a8c'];

/** Several colours are given to the points in turn. */
export function dyed(part: Part, ...colours: string[]): Part {
  const dyes = colours.map((colour) => new Color(colour));
  const { count } = part.attributes.position;
  const values = new Float32Array(3 * count);
  for (let point = 0; point < count; point++) dyes[point % dyes.length].toArray(values, 3 * point);
  return part.setAttribute('color', new BufferAttribute(values, 3));
}

export function turned(...rings: Ring[]): Part {
  const profile = rings.map(([radius, up]) => new Vector2(radius, up));
  return dyed(new LatheGeometry(profile, 20), ...rings.map((ring) => ring[2]));
}

export const block = (colour: string, x: number, y: number, z: number): Part =>
  dyed(new BoxGeometry(x, y, z), colour);

export const egg = (colour: string, x: number, y: number, z: number): Part =>
  dyed(new SphereGeometry(1, 12, 8).scale(x, y, z), colour);

/** It stands on the origin. */
export const rod = (colour: string, radius: number, height: number): Part =>
  dyed(new CylinderGeometry(radius, radius, height, 8).translate(0, height / 2, 0), colour);

export const stand = (parts: Part[], { ahead, right }: Place, level: number): Part[] =>
  parts.map((part) => part.translate(right, level, -ahead));

function bakeLight({ attributes: { color, normal, position } }: Part): void {
  const [facing, colour] = [new Vector3(), new Color()];
  for (let point = 0; point < color.count; point++) {
    const lit = 0.5 + 0.5 * facing.fromBufferAttribute(normal, point).dot(TO_THE_LIGHT);
    // Less light gets down between the furniture.
    const open = 1 - 0.45 * Math.max(position.getY(point) / ROOM.floor, 0);
    colour.fromBufferAttribute(color, point).multiplyScalar((0.26 + 0.76 * lit * lit) * open);
    color.setXYZ(point, colour.r, colour.g, colour.b);
  }
}

/** The parts as one, lit where they stand. */
export function baked(parts: Part[]): Part {
  const all = mergeGeometries(parts);
  bakeLight(all);
  return all;
}
