import { StudyRun } from '../components/study-run.ts';

/** Work that another control starts. It shows only while it runs, or once it has failed. */
export class Errand<Report> extends StudyRun<Report> {
  #again = () => {};

  override start(study: Parameters<StudyRun<Report>['start']>[0]): Promise<void> {
    this.#again = () => void this.start(study);
    return super.start(study);
  }

  view() {
    return this.running || this.status === 'failed' ? this.controls('Try again', this.#again) : null;
  }
}
