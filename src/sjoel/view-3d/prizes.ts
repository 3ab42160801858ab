// The ladder's prizes, on the runner beside the board. They are one mesh, made as the furnishings are.
import {
  BufferGeometry,
  Color,
  LatheGeometry,
  Mesh,
  MeshBasicMaterial,
  TorusGeometry,
  Vector2,
} from 'three';
import { mergeGeometries } from 'three/addons/utils/BufferGeometryUtils.js';
import { PRIZES } from './floor-plan.ts';
import { baked, block, CHINA, DELFT, dyed, egg, LEAF, OAK, rod } from './parts.ts';
import { stand, TULIPS, turned, type Part } from './parts.ts';
import { TABLE_LEVEL } from './space.ts';

/** Metal mirrors the room, so it is dark, plain and bright in bands. */
type Metal = [dark: string, plain: string, bright: string];

const SILVER: Metal = ['#7c8694', '#ccd4de', '#ffffff'];
const GOLD: Metal = ['#b87a14', '#ffc838', '#fff2a8'];
const [RED, ORANGE, WALNUT] = ['#c8342a', '#f58220', '#40281a'];
/** cm. */
const PLINTH = 1.2;
/** They face the player, and so away from the light. */
const POLISH = new Color().setScalar(1.3);

const around = (count: number, make: (turn: number, index: number) => Part[]): Part[] =>
  Array.from({ length: count }, (_, index) => make((2 * Math.PI * index) / count, index)).flat();

/** From lying to facing the player, with its middle at that height. */
const facing = (parts: Part[], up: number): Part[] =>
  parts.map((part) => part.rotateX(Math.PI / 2 - 0.25).translate(0, up, 0));

/** Sides and a top, with an edge between them. */
const drum = (colour: string, radius: number, from: number, to: number): Part[] => [
  turned([radius, from, colour], [radius, to, colour]),
  turned([radius, to, colour], [0, to, colour]),
];

function stroopwafels(): Part[] {
  const ridges = [-2, -1, 0, 1, 2].flatMap((across) => {
    const length = 2 * Math.sqrt(2.7 ** 2 - across ** 2);
    return [0, Math.PI / 2].map((turn) =>
      block('#8a4c18', length, 0.2, 0.3)
        .translate(0, 0.55, across)
        .rotateY(turn + 0.7),
    );
  });
  return [
    ...drum(RED, 3.5, 0, 3.6),
    turned([3.55, 1.2, CHINA], [3.55, 2.3, CHINA]),
    turned([3.62, 3.2, GOLD[1]], [3.62, 3.8, GOLD[2]], [3.1, 3.8, GOLD[0]]),
    ...facing([...drum('#f0b45c', 2.9, 0, 0.5), ...ridges], 5.6),
  ];
}

const rosette = (): Part[] => [
  rod(OAK, 0.3, 6).translate(0, 0, -1),
  ...[RED, CHINA, DELFT].map((colour, tail) =>
    block(colour, 1.3, 5.4, 0.2)
      .translate(0, -3, 0.4)
      .rotateZ(0.33 * (tail - 1))
      .translate(0, 5.8, 0),
  ),
  ...facing(
    [
      ...around(14, (turn) => [egg(ORANGE, 1.1, 0.3, 0.62).translate(2.2, 0.6, 0).rotateY(turn)]),
      ...drum(CHINA, 1.7, 0, 1),
      ...drum(GOLD[1], 1.1, 0, 1.2),
    ],
    6.4,
  ),
];

/** Two wheels of Gouda, of which the upper is cut, with a flag in it. */
function cheese(): Part[] {
  const wheel = (radius: number, cut: number): Part => {
    const profile = [0.8, 0.95, 1, 0.95, 0.8, 0].map(
      (out, at) => new Vector2(out * radius, [0, 0.5, 1.5, 2.5, 3, 3][at]),
    );
    return dyed(new LatheGeometry(profile, 20, cut / 2, 2 * Math.PI - cut), '#f8ac14');
  };
  return [
    wheel(4.4, 0),
    wheel(4, 1.7).translate(0, 3, 0),
    ...[-0.85, 0.85].map((turn) =>
      block('#fff2b0', 0.1, 2.8, 3.7).translate(0, 4.5, 1.85).rotateY(turn),
    ),
    rod(CHINA, 0.12, 3.6).translate(0, 6, -1),
    ...[DELFT, '#ffffff', RED].map((colour, stripe) =>
      block(colour, 3, 0.7, 0.1).translate(1.5, 7.9 + 0.7 * stripe, -1),
    ),
  ];
}

const windmill = (): Part[] => [
  turned([3, 0, '#b85a3c'], [2.7, 2.2, '#b85a3c']),
  ...drum(CHINA, 3.5, 2.2, 2.6),
  turned([2.6, 2.6, '#3c8058'], [1.5, 8, '#3c8058']),
  egg(WALNUT, 1.8, 1.7, 2).translate(0, 8.2, 0),
  block(CHINA, 1.1, 1.8, 0.3).translate(0, 0.9, 2.9),
  ...around(4, (turn) =>
    [
      block(WALNUT, 0.35, 5.4, 0.3).translate(0, 2.7, 0.1),
      block('#fffaf0', 1.4, 4, 0.15).translate(0.8, 3.3, 0),
    ].map((part) => part.rotateZ(turn + Math.PI / 4).translate(0, 8, 2.8)),
  ),
  egg(RED, 0.6, 0.6, 0.6).translate(0, 8, 3),
];

const delftPlate = (): Part[] => [
  ...[-2, 2].map((x) => block(OAK, 0.6, 1.2, 4).translate(x, 0.6, 0.8)),
  ...facing(
    [
      turned(
        [5.2, 0.6, DELFT],
        [4.75, 0.55, DELFT],
        [4.7, 0.55, '#ffffff'],
        [3.15, 0.2, '#ffffff'],
        [3.1, 0.2, DELFT],
        [2.8, 0.15, DELFT],
        [2.75, 0.15, '#ffffff'],
        [0, 0.1, '#ffffff'],
      ),
      ...around(12, (turn) => [egg(DELFT, 0.5, 0.1, 0.4).translate(3.9, 0.45, 0).rotateY(turn)]),
      ...around(6, (turn) => [egg(DELFT, 0.95, 0.1, 0.48).translate(1.35, 0.2, 0).rotateY(turn)]),
    ],
    5.6,
  ),
];

const cup = ([dark, plain, bright]: Metal): Part[] => [
  turned(
    [2.5, 0, dark],
    [2.3, 0.6, bright],
    [0.7, 1.4, plain],
    [0.5, 2.6, dark],
    [1, 3.2, bright],
    [0.5, 3.8, dark],
    [1.9, 4.9, dark],
    [2.8, 6.4, plain],
    [3.05, 7.6, bright],
    [3.1, 8.4, plain],
    [3.15, 9.3, dark],
    [3.5, 10, bright],
    [3.1, 10, bright],
    [0, 8, dark],
  ),
  ...[-3.3, 3.3].map((x) =>
    dyed(new TorusGeometry(1.3, 0.32, 6, 12), plain)
      .scale(1, 1.35, 1)
      .translate(x, 7.4, 0),
  ),
];

/** The Delft vase in storeys, with a tulip in each spout. */
const tulipTower = (): Part[] => [
  ...[0, 1, 2, 3].flatMap((storey) => {
    const [radius, up] = [3.4 - 0.65 * storey, 3.2 * storey];
    return [
      turned(
        [0.75 * radius, up, DELFT],
        [0.95 * radius, up + 1, DELFT],
        [0.96 * radius, up + 1.1, '#ffffff'],
        [radius, up + 2.6, '#ffffff'],
        [0.5 * radius, up + 3.2, '#ffffff'],
      ),
      ...[-1, 1].flatMap((side) =>
        [
          rod(LEAF, 0.2, 2),
          egg(TULIPS[(storey + side + 1) % TULIPS.length], 0.75, 1.05, 0.75).translate(0, 2.4, 0),
        ].map((part) => part.rotateZ(-0.7 * side).translate(side * 0.85 * radius, up + 2, 0.5)),
      ),
    ];
  }),
  egg(TULIPS[0], 0.95, 1.3, 0.95).translate(0, 13.8, 0),
];

const goldCup = (): Part[] =>
  [
    ...cup(GOLD),
    turned([3.3, 10, GOLD[1]], [2, 11, GOLD[2]], [0.4, 11.6, GOLD[0]]),
    egg(GOLD[2], 0.7, 0.8, 0.7).translate(0, 12.1, 0),
  ].map((part) => part.scale(1.14, 1.12, 1.14));

/** By rung, as `prizeWords` names them. */
const MAKERS = [
  stroopwafels,
  rosette,
  cheese,
  windmill,
  delftPlate,
  (): Part[] => cup(SILVER).map((part) => part.scale(1.05, 1.15, 1.05)),
  tulipTower,
  goldCup,
];

/** The prize of a rung, from 1, in its place. */
export function prize(rung: number): Part {
  const parts = [
    ...drum(WALNUT, 3.9, 0, PLINTH),
    ...MAKERS[rung - 1]().map((part) => part.translate(0, PLINTH, 0)),
  ];
  return baked(stand(parts, PRIZES[rung - 1], TABLE_LEVEL));
}

export class Prizes extends Mesh {
  readonly #made: Part[] = [];
  #count = 0;

  constructor() {
    super(new BufferGeometry(), new MeshBasicMaterial({ vertexColors: true, color: POLISH }));
    this.visible = false;
  }

  /** Those of so many rungs. None is made until it has been won. */
  show(count: number): void {
    if (count === this.#count) return;
    [this.#count, this.visible] = [count, count > 0];
    if (count > this.#made.length) {
      while (this.#made.length < count) this.#made.push(prize(this.#made.length + 1));
      this.geometry.dispose();
      this.geometry = mergeGeometries(this.#made);
    }
    const shown = this.#made.slice(0, count);
    this.geometry.setDrawRange(
      0,
      shown.reduce((sum, { index }) => sum + (index?.count ?? 0), 0),
    );
  }
}
