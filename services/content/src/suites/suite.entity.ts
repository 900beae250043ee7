import { Column, Entity, PrimaryColumn } from 'typeorm';

@Entity()
export class Suite {
  @PrimaryColumn('uuid') id!: string;
  @Column('text') name!: string;
  @Column('uuid', { array: true }) contentIds!: string[];
  @Column('timestamptz') updatedAt!: Date;
}
