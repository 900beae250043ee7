import type { ContentDocument } from '@invigil/contracts';
import { Column, Entity, PrimaryColumn } from 'typeorm';

/** Never changed, so that a result can be derived again from the version that it names. */
@Entity()
export class Version {
  @PrimaryColumn('uuid') contentId!: string;
  @PrimaryColumn('integer') version!: number;
  @Column('text') source!: string;
  @Column('json') document!: ContentDocument;
  @Column('timestamptz') importedAt!: Date;
}
