/** The server makes this module from the folders in `languages/`: each one's code and own name. */
declare const names: Record<string, string>;
export default names;
