/** The server gives these texts in English. A translation names each by its English. */
export default {};
