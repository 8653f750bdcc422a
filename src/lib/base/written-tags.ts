/** Formatting that writers use in prose. It keeps no attributes; any other tag shows as text. */
export const WRITTEN_TAGS =
  'b i u s em strong del small sub sup mark br hr p div span center details summary blockquote ul ol li code pre table thead tbody tr th td h1 h2 h3 h4 h5 h6'.split(
    ' ',
  );
