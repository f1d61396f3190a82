// What the checked scripts of the replay page use of the unchecked ones, and of the header that Header.java writes.

/** A block's columns, by table and name. */
type Tables = Record<string, Record<string, Float64Array>>;

type Frame = Tables & { tick: number };

interface Outcome {
  reason?: string;
  failure?: string;
  population: number;
  /** The reason that a rule gave. */
  ending?: string;
  winners: number[];
}

interface Milestone {
  kind: 'objective' | 'loss' | 'edit';
  /** An index, or -1. So is the objective. */
  colony: number;
  objective: number;
  text: string;
  times: number;
  /** Each time's, or only the first and the last. */
  ticks: number[];
}

interface Header {
  colonies: { name: string; isNeutral: boolean; firstAlly: number }[];
  tickSeconds: number;
  frameTicks: number[];
  causes: string[];
  heritableTraits: string[];
  colonyMeasures: string[];
  /** The keys of the totals of fields and kinds of food. */
  amounts: string[];
  /** By a column of the cells, its least and its most. */
  ranges: Record<string, [number, number]>;
  lifeStride: number;
  milestones: Milestone[];
  cellVariables: string[];
  worldVariables: string[];
  measures: string[];
  hasSignals: boolean;
  hasNotes: boolean;
  /** A patch is a square of the field's image, whose side is in world units. */
  fields: { name: string; columns: number; patchSide: number }[];
  foodKinds: string[];
  sceneryTicks: number[];
  rosterTicks: number[];
  /** From each of the rosterTicks on, the team of each colony that the world has; empty for one on its own. */
  rosters: string[][];
  outcome: Outcome;
}

interface Recording {
  header: Header;
  /** It has the table "readings" only if there are measures, amounts or world variables. */
  census: Tables;
  firstTick: number;
  lastTick: number;
  /** By id, from the effects that were kept. */
  ends: Map<number, { tick: number; cause: string }>;
  scenery: { objectives: { x: number; y: number; radius: number }[] };
  seconds(tick: number): number;
  frameIndexAt(tick: number): number;
  frame(index: number): Promise<Frame>;
}

interface Camera {
  x: number;
  y: number;
  scale: number;
  pan(dx: number, dy: number): void;
  screenX(x: number): number;
  screenY(y: number): number;
  shows(x: number, y: number, radius: number): boolean;
}

interface DrawnCell {
  id: number;
  x: number;
  y: number;
  /** The frame that has its other values. */
  frame: Frame;
  value(column: string): number;
}

interface ColonyStyle {
  name: string;
  isNeutral: boolean;
  colour: string;
  dash: number[];
  shape(pen: CanvasRenderingContext2D, x: number, y: number, radius: number): void;
}

interface Scene {
  cells: DrawnCell[];
  colonies: ColonyStyle[];
  /** For each objective, a colony's index or -1. */
  holders: number[];
  camera: Camera;
  /** The nearest earlier one. */
  frame: Tables;
  recording: Recording;
  tick: number;
  selected?: DrawnCell;
  /** The selected cell, or as it was recorded if it is not on the stage. */
  inspected?: DrawnCell;
}

interface Player {
  tick: number;
  isPlaying: boolean;
  seek(tick: number): void;
}

interface ReplayApp {
  recording: Recording;
  player: Player;
  camera: Camera;
  colonies: ColonyStyle[];
  scene: Scene | null;
  inspector: { id: number | null; select(id: number | null): void };
  chooser: CellChooser;
}

interface ChartOptions {
  scales: Record<string, object>;
  axes: object[];
  series: object[];
}

type ChartData = ArrayLike<number | null>[];

declare class Chart {
  constructor(recording: Recording, player: Player, holder: HTMLElement, options: ChartOptions, data: ChartData);
  plot: { setData(data: ChartData): void; redraw(rebuildsPaths: boolean, recalculatesAxes: boolean): void };
  show(scene: Scene): void;
}

declare class Scenery {
  constructor(header: Header, tables: Tables);
}

declare const Track: new (frame: Frame, row: number, start: object, end: object) => DrawnCell;
declare const INK: { bright: string; dim: string; food: string };
declare const tileSheets: Map<number, HTMLCanvasElement>;

declare function appendElement(parent: HTMLElement, tag: string, className?: string, text?: string): HTMLElement;
declare function appendIconRow(list: HTMLElement, draw: (pen: CanvasRenderingContext2D) => void): HTMLElement;
declare function byId(id: string): HTMLElement;
declare function chartOptions(colonies: object[], width: number): ChartOptions;
declare function circle(pen: CanvasRenderingContext2D, x: number, y: number, radius: number): void;
declare function clamp(value: number, least: number, most: number): number;
declare function drawObjective(pen: CanvasRenderingContext2D, x: number, y: number, radius: number, holder?: ColonyStyle): void;
declare function drawnRadius(scene: Scene, radius: number): number;
declare function formatNumber(value: number): string;
declare function lastAtMost(values: ArrayLike<number>, limit: number): number;
declare function pointOf(frame: Frame, row: number): object;
declare function rowOf(frame: Frame, id: number): number;
declare function readBlock(base64: string): Promise<Tables>;
declare function setOptionalText(field: HTMLElement, text: string): void;
declare function setText(element: HTMLElement, text: string): void;
declare function worldOnStage(camera: Camera, header: Header): { left: number; top: number; right: number; bottom: number };
