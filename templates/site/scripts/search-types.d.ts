// The search index: as the build writes it, and as it is kept once loaded.

type WrittenPlace = [anchor: string, name: string, within: string[], text: string];
type WrittenPage = { path: string; title: string; about: string[]; places: WrittenPlace[] };

type IndexedPlace = { anchor: string; name: string; within: string[]; text: string; folded: { name: string; text: string; within: string } };
type IndexedPage = Omit<WrittenPage, "places"> & { places: IndexedPlace[]; nearness: number; folded: string };
