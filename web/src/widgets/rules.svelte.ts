/** The rule page, which is open at a rule's number, or at its top if that is empty. */
export const rulePage = $state<{ openAt: string | null }>({ openAt: null });
