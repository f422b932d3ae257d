declare const data: { length: number; pieces: (() => Promise<{ default: string }>)[] };
export default data;
