// A device with a disk in memory, as far as its results go.
import { readBackup, writeBackup } from '../../../../src/backup/file.ts';
import { Players } from '../../../../src/results/players.ts';
import { Store } from '../../../../src/shell/storage/store.ts';
import { fileApart, fileMatch } from '../../../../src/sjoel/match/filing.ts';
import { Disk } from '../../shell/storage/disk.ts';

export class TestDevice {
  disk = new Disk();
  store = new Store(this.disk.connect(), () => {});
  players = new Players(this.store);

  file = (match, more) =>
    fileMatch(this, match, { revision: 1, review: async () => null, ...more });
  fileApart = (match, seat) =>
    fileApart(this, match, seat, { revision: 1, review: async () => null });
  seatOf = (name) => ({ who: this.players.who(this.players.add(name, 'free').id), aid: null });
  backup = async () => (await writeBackup(await this.store.readAll())).text;

  async restore(backup) {
    await this.store.changeAll((await readBackup(backup)).changes);
    await this.players.load();
    return this;
  }
}
