// The same board in two general engines, each with sleeping and continuous collision.
// Both are tuned for bodies of 0.1 to 10 units, so their unit here is 10 cm.
import * as RAPIER from '@dimforge/rapier2d-compat';
import * as planck from 'planck';
import { LENGTH, RADIUS, START_X, WIDTH } from '../../worker/sjoel/board.ts';
import { TOP_SPEED } from '../../worker/sjoel/physics/step.ts';

await RAPIER.init();

const UNIT = 10;
const FRAME = 1 / 60;
const [WOOD, DISC] = [0.422, 0.7];

const wall = (near, far, left, right) => ({ near, far, left, right, cornerRadius: 0 });
const blocksOf = ({ barPieces, dividers }) =>
  [
    ...barPieces,
    ...dividers,
    wall(-10, 0, -10, WIDTH + 10),
    wall(LENGTH, LENGTH + 10, -10, WIDTH + 10),
    wall(0, LENGTH, -10, 0),
    wall(0, LENGTH, WIDTH, WIDTH + 10),
  ].map(({ near, far, left, right, cornerRadius }) => ({
    x: (near + far) / 2 / UNIT,
    y: (left + right) / 2 / UNIT,
    halfX: (far - near) / 2 / UNIT,
    halfY: (right - left) / 2 / UNIT,
    round: cornerRadius / UNIT,
  }));

const launchOf = ({ lane, angle, power }) => ({
  at: { x: START_X / UNIT, y: lane / UNIT },
  velocity: {
    x: (Math.cos(angle) * power * TOP_SPEED) / UNIT,
    y: (Math.sin(angle) * power * TOP_SPEED) / UNIT,
  },
});

/** Neither engine has floor friction, or a lean. Gives the velocity a frame later, or null for at rest. */
function braked({ x, y }, { friction, lean }) {
  const speed = Math.sqrt(x * x + y * y);
  const left = speed - (friction / UNIT) * FRAME;
  return left < 0.5 / UNIT ? null : { x: (x * left) / speed, y: (y / speed + lean * FRAME) * left };
}

const inCm = ({ x, y }) => ({ x: x * UNIT, y: y * UNIT });

/** Slides a round's discs, and gives where they lie. */
export function planckRound(slides, wood) {
  planck.Settings.velocityThreshold = 0.05;
  const world = new planck.World({ allowSleep: true, continuousPhysics: true });
  const board = world.createBody();
  for (const { x, y, halfX, halfY, round } of blocksOf(wood)) {
    board.createFixture(new planck.Box(halfX, halfY - round, { x, y }), { friction: 0 });
    if (round === 0) continue;
    for (const end of [-1, 1]) {
      board.createFixture(new planck.Circle({ x, y: y + end * (halfY - round) }, round), {
        friction: 0,
      });
    }
  }
  world.on('begin-contact', (contact) => {
    const onWood = [contact.getFixtureA(), contact.getFixtureB()].some(
      (it) => it.getBody() === board,
    );
    contact.setRestitution(onWood ? WOOD : DISC);
  });
  const discs = [];
  for (const slide of slides) {
    const { at, velocity } = launchOf(slide);
    const slid = world.createDynamicBody({
      position: at,
      linearVelocity: velocity,
      bullet: true,
      fixedRotation: true,
    });
    slid.createFixture(new planck.Circle(RADIUS / UNIT), { density: 1, friction: 0 });
    discs.push(slid);
    for (;;) {
      let moving = false;
      for (const disc of discs) {
        if (!disc.isAwake()) continue;
        const next = braked(disc.getLinearVelocity(), wood);
        if (next) disc.setLinearVelocity(next);
        else disc.setAwake(false);
        moving ||= next !== null;
      }
      if (!moving) break;
      world.step(FRAME);
    }
    slid.setBullet(false);
  }
  return discs.map((disc) => inCm(disc.getPosition()));
}

export function rapierRound(slides, wood) {
  const world = new RAPIER.World({ x: 0, y: 0 });
  const add = (shape, restitution, body) => {
    shape.setFriction(0).setRestitution(restitution);
    world.createCollider(shape.setRestitutionCombineRule(RAPIER.CoefficientCombineRule.Min), body);
  };
  for (const { x, y, halfX, halfY, round } of blocksOf(wood)) {
    const shape = round
      ? RAPIER.ColliderDesc.roundCuboid(halfX - round, halfY - round, round)
      : RAPIER.ColliderDesc.cuboid(halfX, halfY);
    add(shape.setTranslation(x, y), WOOD);
  }
  const discs = [];
  for (const slide of slides) {
    const { at, velocity } = launchOf(slide);
    const body = RAPIER.RigidBodyDesc.dynamic()
      .setTranslation(at.x, at.y)
      .setLinvel(velocity.x, velocity.y);
    const slid = world.createRigidBody(body.lockRotations().setCanSleep(true).setCcdEnabled(true));
    add(RAPIER.ColliderDesc.ball(RADIUS / UNIT), DISC, slid);
    discs.push(slid);
    for (let moving = true; moving;) {
      world.step();
      moving = false;
      world.forEachActiveRigidBody((disc) => {
        const next = braked(disc.linvel(), wood);
        disc.setLinvel(next ?? { x: 0, y: 0 }, false);
        moving ||= next !== null;
      });
    }
  }
  const lying = discs.map((disc) => inCm(disc.translation()));
  world.free();
  return lying;
}
