// What a teacher does to a pupil, and what they are asked first.
import { callApi } from '../../../services/api/client.js';
import { LONGEST_PUPIL_NAME } from '../../../services/storage/classes.js';
import { askForText, askToPick, confirmFirst } from '../../../ui/sheet.js';
import type { ClassClient, Pupil } from './client/class-client.js';
import { pupilsText, reportText } from './messages/index.js';

/** Asks which pupil someone or something is. */
export function askWhichPupil(
  client: ClassClient,
  title: string,
  other: string,
  action: string,
  warning?: string,
): Promise<string | undefined> {
  const choices = [...client.listed, ...client.newcomers]
    .filter(({ id }) => id !== other)
    .map(({ id }) => [id, client.nameOf(id)] as const);
  return askToPick(title, { label: reportText.pupil, choices, action }, warning);
}

export function requestMerge(client: ClassClient, { id }: Pupil, into: string): Promise<unknown> {
  return callApi('POST /classes/{class}/pupils/{pupil}/merges', {
    ...client.about({ pupil: into }),
    body: { pupil: id },
  });
}

/** Gives the id of the pupil that they have become, if the teacher went through with it. */
export async function askToMerge(client: ClassClient, pupil: Pupil): Promise<string | undefined> {
  const into = await askWhichPupil(
    client,
    pupilsText.whoIs(pupil),
    pupil.id,
    pupilsText.merge,
    pupilsText.aboutMerging,
  );
  if (into) await client.change(requestMerge(client, pupil, into));
  return into;
}

export async function askToRename(client: ClassClient, { id, name: was }: Pupil): Promise<void> {
  const field = {
    label: pupilsText.newName,
    value: was,
    longest: LONGEST_PUPIL_NAME,
    action: pupilsText.rename,
  };
  const name = await askForText(pupilsText.renameOf({ name: was }), field);
  if (name)
    await client.change(
      callApi('PATCH /classes/{class}/pupils/{pupil}', {
        ...client.about({ pupil: id }),
        body: { name, was },
      }),
    );
}

/** Says whether they were removed. */
export async function askToRemove(client: ClassClient, pupil: Pupil): Promise<boolean> {
  if (!(await confirmFirst(pupilsText.askToRemove, pupilsText.removeWarning(pupil), pupilsText.remove)))
    return false;
  await client.change(callApi('DELETE /classes/{class}/pupils/{pupil}', client.about({ pupil: pupil.id })));
  return true;
}

/** Says whether they got a new card. */
export async function askToReplaceCard(client: ClassClient, pupil: Pupil): Promise<boolean> {
  if (!(await confirmFirst(pupilsText.askForNewCard, pupilsText.newCardWarning(pupil), pupilsText.newCard)))
    return false;
  await client.change(
    callApi('POST /classes/{class}/pupils/{pupil}/card', client.about({ pupil: pupil.id })),
  );
  return true;
}
