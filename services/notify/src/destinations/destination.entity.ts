import type { NoticeDestination } from '@invigil/contracts';
import { Column, Entity, PrimaryColumn } from 'typeorm';

export const SEAL_PURPOSE = 'destination';

@Entity()
export class Destination {
  @PrimaryColumn('uuid') id!: string;
  @Column('text') name!: string;
  @Column('text') kind!: NoticeDestination['kind'];
  @Column('text') origin!: string;
  @Column('text', { array: true }) topics!: NoticeDestination['topics'];
  @Column('text') sealedUrl!: string;
  /** Only a webhook has one. */
  @Column('text', { nullable: true }) sealedSecret!: string | null;
  @Column('timestamptz') createdAt!: Date;
}
