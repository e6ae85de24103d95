// Gives each kind of trace its replay.
/** @import { Lesson, LessonReplay, Region, Replay, Tab } from "./data.js" */
import { replayCalls } from "./replay-calls.js";
import { replayRecord } from "./replay-record.js";
import { replayRows } from "./replay-rows.js";
import { replayRuns } from "./replay-runs.js";
import { stepAt } from "./scene.js";
import { picturesOfStars } from "./stars.js";

/** @type {(tab: Tab, whole: Region) => Replay} */
export function replayOf({ trace }, whole) {
  if (trace.kind === "record") return replayRecord(trace, whole);
  const lesson = replayLesson(trace, whole.height);
  const pictureOf = picturesOfStars(trace.star);
  return {
    ...lesson,
    hasCalls: trace.kind === "calls",
    legend: [["drawn", "drawn"], ["drawing", "drawing"], ["to-draw", "toDraw"], ...lesson.legend],
    moment(step) {
      const moment = lesson.moment(step);
      return { ...moment, picture: pictureOf(moment.scene, step), frames: () => moment.frames };
    },
    stepOf([x, y]) {
      const { scene } = lesson.moment(lesson.last);
      // A blank beside the figure is decided with the first star of its row.
      const isBeside = x < scene[y][0];
      return stepAt(scene, x, y) ?? (isBeside ? undefined : lesson.holder?.(x, y)) ?? scene[y][2];
    },
  };
}

/** @type {(trace: Lesson, height: number) => LessonReplay} */
function replayLesson(trace, height) {
  switch (trace.kind) {
    case "calls":
      return replayCalls(trace, height);
    case "rows":
      return replayRows(trace, height);
    case "runs":
      return replayRuns(trace, height);
  }
}
