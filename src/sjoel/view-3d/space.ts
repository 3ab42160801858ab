// The scene is in cm. Its X is to the player's right of the centre line, Y is up, and -Z is ahead.
import {
  CanvasTexture,
  Mesh,
  MeshBasicMaterial,
  PlaneGeometry,
  SRGBColorSpace,
  Vector3,
  type BufferGeometry,
  type Texture,
} from 'three';
import { WIDTH, type Disc } from '../../../worker/sjoel/board.ts';
import { penOf, spareSurface, type Pen } from '../../shell/ui/canvas.ts';

/** The table top, below the board's floor. */
export const TABLE_LEVEL = -1.6;

export const inScene = ({ x, y }: Disc, height = 0): Vector3 =>
  new Vector3(y - WIDTH / 2, height, -x);

/** A texture that is drawn in cm, at `sharpness` pixels to the cm. */
export function paint(
  length: number,
  width: number,
  sharpness: number,
  draw: (pen: Pen) => void,
): Texture {
  const surface = spareSurface(length * sharpness, width * sharpness);
  const pen = penOf(surface);
  pen.scale(surface.width / length, surface.height / width);
  draw(pen);
  const texture = new CanvasTexture(surface);
  texture.colorSpace = SRGBColorSpace;
  texture.flipY = false;
  // The floor is seen at a glancing angle, where plain filtering smears the grain away.
  texture.anisotropy = 8;
  return texture;
}

/** Lays a texture on a geometry by where its points are. */
export function project(
  geometry: BufferGeometry,
  to: (right: number, up: number, ahead: number) => [number, number],
): BufferGeometry {
  const { position, uv } = geometry.attributes;
  for (let point = 0; point < position.count; point++) {
    uv.setXY(point, ...to(position.getX(point), position.getY(point), -position.getZ(point)));
  }
  return geometry;
}

/** A level sheet whose texture runs along the board, as in the view from above. */
export function sheet(
  from: number,
  length: number,
  width: number,
  level: number,
  map: Texture,
): Mesh {
  const plane = new PlaneGeometry(width, length).rotateX(-Math.PI / 2);
  plane.translate(0, level, -from - length / 2);
  project(plane, (right, _, ahead) => [(ahead - from) / length, right / width + 0.5]);
  return new Mesh(plane, new MeshBasicMaterial({ map }));
}
