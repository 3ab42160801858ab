// Rooms on a test's device, as other devices would have left them.
import { hashOf, newInvitation, roomOf, Seal } from '../../../src/together/seal.ts';
import frozen from '../../fixtures/saves/room-v1.json';
import memories from '../../fixtures/saves/room-memories-v1.json';
import { stored } from './app.ts';
import { EVENT_KEY } from './events.ts';

/** Gives their invitations. */
export async function storeRooms(page) {
  const [[name, quoridor]] = Object.entries(frozen);
  await stored(page, name, quoridor);
  const [host, guest] = ['host', 'guest'].map(hashOf);
  async function store(purpose, key, memory) {
    const invitation = newInvitation(host);
    await stored(page, `room:${roomOf(invitation)}`, {
      ...quoridor,
      purpose,
      invitation,
      key,
      memory,
    });
    return invitation;
  }
  const seats = [
    ['Wilhelmina van der Berg', host],
    ['Anna', guest],
  ].map(([player, key]) => ({
    name: player,
    device: new Seal(quoridor.invitation, key).device,
    level: null,
  }));
  const lobby = { count: 1, terms: null, seats, answered: {} };
  await store(EVENT_KEY, host, memories.organiser);
  return {
    quoridor: quoridor.invitation,
    guest: await store('sjoelbak', guest, { ...quoridor.memory, entries: [], lobby }),
    board: await store('board', guest, memories.phone),
  };
}
