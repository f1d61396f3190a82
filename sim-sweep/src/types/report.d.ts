// What the checked scripts of the report use of the unchecked ones, and of the figures that ReportFigures.java writes.

/** A value, and the low and the high end of its 95% interval. */
type Estimate = [number | null, number | null, number | null];

interface Setting {
  key: string;
  value: string;
}

interface Comparison {
  /** -1 if the groups are points. */
  axis: number;
  labels: string[];
  isPaired: boolean;
  /** By measure, by baseline, and by each later group. */
  figures: Estimate[][][];
  /** By measure and group, the runs with no value. */
  leftOut: number[][];
}

interface Parameter {
  key: string;
  isSampled: boolean;
}

/** A measure of one colony, or of the world. */
interface Line {
  name: string;
  colour: string;
  mark: string;
  index: number;
}

interface Quantity {
  key: string;
  title: string;
  lines: Line[];
  isShare: boolean;
}

interface Plot {
  data: number[][];
  over: HTMLElement;
  valToPos(value: number, scale: string): number;
  setCursor(place: { left: number; top: number }): void;
}

declare const SWEEP: {
  plan: { replicates: number; hasPairedSeeds: boolean; observation: 'replicate' | 'draw' | 'run' };
  setup: { scenario: string; seed: string; set: Setting[]; vary: Setting[]; together: string; scenarioText: string; isCut: boolean };
  troubles: { stopReasons: Record<string, number> };
  failures: { causes: { status: string; count: number; text: string; runs: number[]; where: string[] }[]; others: number };
  comparisons: Comparison[];
  /** Its figures are by measure and key: the first-order index, and the total. */
  sensitivity: { draws: number; keys: string[]; drawsUsed: number[]; figures: Estimate[][][] } | null;
};
declare const PARAMETERS: Parameter[];
declare const STATUS_WORDS: Record<string, string>;
declare const TICK_NUMBERS: Intl.NumberFormat;
declare const WORLD_STYLE: { colour: string };
declare function appendElement(parent: HTMLElement, tag: string, className?: string, text?: string): HTMLElement;
declare function appendName(parent: HTMLElement, line: Line): void;
declare function byId(id: string): HTMLElement;
declare function estimateOf(line: Line, group: number): { runs: number; extinct: number };
declare function extent(numbers: (number | null)[]): [number, number];
declare function fillSelect(select: HTMLElement, labels: string[]): void;
declare function formatCount(count: number, noun: string): string;
declare function formatNumber(value: number): string;
declare function hideTip(): void;
