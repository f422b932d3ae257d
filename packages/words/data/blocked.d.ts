declare const data: { words: string[]; withAccents: string[]; fragments: string[] };
export default data;
