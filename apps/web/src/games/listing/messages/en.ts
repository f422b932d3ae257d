export const modes = { withDetails: '{kind}: {details}' } as const;
