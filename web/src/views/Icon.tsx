// The page's small line drawings.

/** Each icon as an SVG path, on a grid of 24 by 24. */
const PATHS = {
  invite: "M5 5.5h14a2 2 0 0 1 2 2v9a2 2 0 0 1-2 2H5a2 2 0 0 1-2-2v-9a2 2 0 0 1 2-2zM3.5 7l8.5 6.5L20.5 7",
  print: "M7 8.5v-5h10v5M7 17H3.5v-6.5a2 2 0 0 1 2-2h13a2 2 0 0 1 2 2V17H17M7 13.5h10v7H7z",
  play: "M3.5 8h17v4h-17zM5 12v8.5h14V12M12 8v12.5M12 8C7 8 6.5 3.5 9 3.5c2 0 3 2.5 3 4.5 0-2 1-4.5 3-4.5 2.5 0 2 4.5-3 4.5",
  clock: "M12 3.5a8.5 8.5 0 1 0 0 17 8.5 8.5 0 0 0 0-17zM12 7.5V12l3 2",
  picture: "M3.5 4.5h17v15h-17zM3.5 16l5-5 4 4 3-2.5 5 4M15.5 8.5h.1",
  text: "M4 4.5h16v12h-9l-4.5 4v-4H4zM8 9h8M8 12.5h5",
  list: "M9 6.5h11M9 12h11M9 17.5h11M4.5 6.5h.1M4.5 12h.1M4.5 17.5h.1",
  calendar: "M4 5.5h16v15H4zM4 10.5h16M8.5 3v4M15.5 3v4",
  share: "M12 14.5v-11M8 7l4-4 4 4M8 10.5H5v10h14v-10h-3",
  eye: "M2.5 12S6 5.5 12 5.5s9.5 6.5 9.5 6.5-3.5 6.5-9.5 6.5S2.5 12 2.5 12zM12 9.25a2.75 2.75 0 1 0 0 5.5 2.75 2.75 0 0 0 0-5.5z",
  help: "M12 2.5a9.5 9.5 0 1 0 0 19 9.5 9.5 0 0 0 0-19zM9.3 9.5a2.75 2.75 0 1 1 4.2 2.3c-1 .6-1.5 1.1-1.5 2M12 17h.1",
  link: "M10 14a4 4 0 0 0 5.7 0l3.3-3.3A4 4 0 0 0 13.3 5L12 6.3M14 10a4 4 0 0 0-5.7 0L5 13.3a4 4 0 0 0 5.7 5.7l1.3-1.3",
  phone: "M8.5 2.5h7a2 2 0 0 1 2 2v15a2 2 0 0 1-2 2h-7a2 2 0 0 1-2-2v-15a2 2 0 0 1 2-2zM11 18.5h2",
  download: "M12 3.5V15M7.5 11l4.5 4.5 4.5-4.5M4.5 20h15",
};

export type IconName = keyof typeof PATHS;

/** An icon in the colour of the text beside it. Screen readers skip it. */
export function Icon({ name }: { name: IconName }) {
  return (
    <svg class="icon" viewBox="0 0 24 24" aria-hidden="true">
      <path d={PATHS[name]} />
    </svg>
  );
}
