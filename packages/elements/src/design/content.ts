import type { nothing, TemplateResult } from 'lit';

/** What a part can hold. */
export type Content = TemplateResult | Node | string | number | typeof nothing | readonly Content[];

/** A value, its label and, if that is not the page's, the label's language. */
export type Choice<Value = unknown> = readonly [value: Value, label: string, language?: string];
