// What the checked scripts of the replay page use of the unchecked ones, and of the header that Header.java writes.

/** A block's columns, by table and name. */
type Tables = Record<string, Record<string, Float64Array>>;

interface Outcome {
  reason?: string;
  /** The reason that a rule gave. */
  ending?: string;
  winners: number[];
}

interface Header {
  colonies: { name: string }[];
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
  /** It has the table "readings" only if there are measures or world variables. */
  census: Tables;
  seconds(tick: number): number;
}

interface Camera {
  scale: number;
  screenX(x: number): number;
  screenY(y: number): number;
  shows(x: number, y: number, radius: number): boolean;
}

interface DrawnCell {
  id: number;
  x: number;
  y: number;
  /** The frame that has its other values. */
  frame: Tables;
  value(column: string): number;
}

interface Scene {
  cells: DrawnCell[];
  colonies: { colour: string }[];
  camera: Camera;
  /** The nearest earlier one. */
  frame: Tables;
  recording: Recording;
  tick: number;
  selected?: DrawnCell;
}

interface Player {
  tick: number;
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

declare const INK: { bright: string; food: string };
declare const tileSheets: Map<number, HTMLCanvasElement>;

declare function appendElement(parent: HTMLElement, tag: string, className?: string, text?: string): HTMLElement;
declare function appendIconRow(list: HTMLElement, draw: (pen: CanvasRenderingContext2D) => void): HTMLElement;
declare function byId(id: string): HTMLElement;
declare function chartOptions(colonies: object[], width: number): ChartOptions;
declare function circle(pen: CanvasRenderingContext2D, x: number, y: number, radius: number): void;
declare function drawnRadius(scene: Scene, radius: number): number;
declare function formatNumber(value: number): string;
declare function lastAtMost(values: ArrayLike<number>, limit: number): number;
declare function readBlock(base64: string): Promise<Tables>;
declare function setOptionalText(field: HTMLElement, text: string): void;
declare function setText(element: HTMLElement, text: string): void;
declare function worldOnStage(camera: Camera, header: Header): { left: number; top: number; right: number; bottom: number };
