import type { JSX } from 'preact';
import { describeError, notify } from '../../shell/notices.js';
import { LESSONS, type Lesson } from '../lessons.js';
import { revealRun } from '../reveal-run.js';
import { startLesson } from '../run/open.js';
import { autoplay } from '../run/playback.js';

async function open(lesson: Lesson): Promise<void> {
  try {
    await startLesson(lesson);
    revealRun();
    autoplay();
  } catch (error) {
    notify({ topic: 'island', text: `Could not open the lesson. ${describeError(error)}` });
  }
}

export function Lessons(): JSX.Element {
  return (
    <div class="lessons" role="group" aria-label="Lessons">
      <span class="muted" aria-hidden="true">
        Lessons
      </span>
      {LESSONS.map((lesson) => (
        <button
          key={lesson.folder}
          type="button"
          title={lesson.question}
          onClick={() => void open(lesson)}
        >
          {lesson.title}
        </button>
      ))}
    </div>
  );
}
