declare const data: [first: string, load: () => Promise<{ default: string }>][];
export default data;
