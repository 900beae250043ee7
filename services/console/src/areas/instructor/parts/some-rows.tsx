import { type ReactNode, useState } from 'react';
import { type Column, PagedTable } from '../../../ui';

const PAGE = 25;

interface Props<Row> {
  label: string;
  rows: Row[];
  columns: Column<Row>[];
  rowKey: (row: Row) => string;
  empty: ReactNode;
}

/** Pages rows that are all loaded already, because the browser sorts or filters them. */
export function SomeRows<Row>({ rows, ...table }: Props<Row>) {
  const [shown, setShown] = useState(PAGE);
  const list = {
    data: rows.slice(0, shown),
    error: null,
    refetch: () => setShown(PAGE),
    hasMore: rows.length > shown,
    isLoadingMore: false,
    loadMore: () => setShown(shown + PAGE),
  };
  return <PagedTable {...table} list={list} />;
}
