declare const data: { words: string[]; fragments: string[] };
export default data;
