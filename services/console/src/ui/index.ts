export { useFilter, useParam } from './address';
export { announce } from './announce';
export { ConfirmDialog, Dialog } from './dialog';
export { PageHeader } from './page-header';
export { type Column, DataTable, PagedTable, ShowMore } from './paged-table';
export { RelativeTime, useNow } from './relative-time';
export { SearchFilter } from './search-filter';
export { Empty, Failure, Loaded, Loading } from './states';
export { VisibleText } from './visible-text';
